wordlist-kind = Liste de mots
