wordlist-kind = Lista de palabras
