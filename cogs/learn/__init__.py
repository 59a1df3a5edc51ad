"""Learning: the rules, the word list, practice and a person's statistics."""
