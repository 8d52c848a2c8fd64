from betahat.cli.main import main

main(prog_name="betahat")
