"""The window, the stack of screens, input and sound: what every screen stands on."""
