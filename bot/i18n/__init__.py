"""Languages: the catalogues in `bot/locales`, and the words that pictures take from them."""
