"""Private practice: a course, its questions, their grading, and a session of ten."""
