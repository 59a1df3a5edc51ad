wordlist-kind = Word list
