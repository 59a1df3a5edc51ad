language-auto = automatic
