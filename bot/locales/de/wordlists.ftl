wordlist-kind = Wortliste
