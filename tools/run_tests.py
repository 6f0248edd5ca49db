"""Runs the tests, setting trollkit up first if need be. Arguments go to pytest."""

import sys

import environment

if __name__ == "__main__":
    sys.exit(
        environment.run(
            "-m",
            "pytest",
            "--numprocesses=auto",
            "--maxprocesses=4",
            "--dist=worksteal",
            *sys.argv[1:],
            extras="test",
            in_root=True,
        )
    )
