"""Play at the table: typed commands, questions, undo and saved games. None of it does input or output but `files`."""
