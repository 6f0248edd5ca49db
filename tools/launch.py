"""Runs trollkit from a checkout, setting it up first if need be: python tools/launch.py fight goblin-ambush"""

import sys

import environment

if __name__ == "__main__":
    sys.exit(environment.run("-m", "trollkit", *sys.argv[1:]))
