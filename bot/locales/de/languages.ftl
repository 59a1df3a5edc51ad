language-auto = automatisch
