title: Is a line enough?
topic: Comparing models
order: 1530
difficulty: 3
minutes: 20
text: Ten pieces of cloth are dyed for one of four lengths of time, and the depth of colour is measured. Invented data.
x_name: time
x_unit: minutes
y_name: depth
x: [2, 2, 2, 4, 4, 6, 6, 8, 8, 8]
y: [9, 10, 14, 20, 24, 27, 29, 28, 31, 28]
parts:
  - {text: Find the least-squares line and its residual sum of squares., ask: [line, sse], marks: 6}
  - {text: Split that sum into pure error and lack of fit., test: lack of fit, ask: [ss_pure, ss_lack], marks: 3}
  - {text: Test for lack of fit at the 5% level., test: lack of fit, ask: [f, decision], marks: 5}
  - text: Why does this test need repeated values of x?
    scheme:
      - Repeats estimate the error variance without assuming that the line is right
