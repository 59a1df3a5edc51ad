language-auto = automatique
