"""What runs the screens: the windows, the keyboard, the stack of screens and the presenter."""
