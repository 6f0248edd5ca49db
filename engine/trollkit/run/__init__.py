"""Runs checked rules. Dice, answers, the trace and the budget travel in one `Run`."""
