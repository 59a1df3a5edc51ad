language-auto = automatyczny
