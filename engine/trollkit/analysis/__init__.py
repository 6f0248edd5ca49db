"""What the rules do in the long run: odds, simulation and balance. All of it runs the rules that play uses."""
