"""What the end-to-end tests share. conftest.py lists the modules that hold fixtures."""
