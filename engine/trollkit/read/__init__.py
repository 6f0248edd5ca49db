"""Bytes to a YAML tree in which every value knows its place."""

from trollkit.read.build import read_file, read_text
from trollkit.read.tree import Entry, Map, Node, Seq, Text, typed

__all__ = ["Entry", "Map", "Node", "Seq", "Text", "read_file", "read_text", "typed"]
