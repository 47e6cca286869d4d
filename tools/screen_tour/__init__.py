"""A visit to every screen, made with real input events. The screenshot tool and the tests share it."""
