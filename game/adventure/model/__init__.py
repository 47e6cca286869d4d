"""What an adventure is made of: its state, the commands sent to it and the events that change it."""
