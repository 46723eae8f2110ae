"""The pages behind the window's tabs. Each is imported when it is first opened."""
