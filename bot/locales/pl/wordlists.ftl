wordlist-kind = Lista słówek
