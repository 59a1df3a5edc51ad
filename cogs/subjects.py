"""The cogs that answer commands and buttons, one for each subject."""

from cogs.interactions.routes import Subject
from cogs.learn.cog import Learn
from cogs.moderate.cog import Moderate
from cogs.play.cog import Play
from cogs.privacy.cog import Privacy

SUBJECTS: tuple[type[Subject], ...] = (Play, Learn, Moderate, Privacy)
