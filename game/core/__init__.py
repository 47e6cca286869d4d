"""What every mode needs: dice, odds, the event log and the entity world."""
