wordlist-kind = Список слів
