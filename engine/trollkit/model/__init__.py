"""Checked rules: typed trees with every name resolved. Nothing here knows how they are run."""
