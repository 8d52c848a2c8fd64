"""The full-screen tutor. Text from a file or a student is only ever shown as `Content`."""
