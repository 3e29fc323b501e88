"""The workers' jobs are pure and the tests' decks are seeded, so many tests ask for the same."""

import hashlib
import pickle
import uuid
from pathlib import Path

from bot.runtime.workers import Workers

# At the bot's own niceness and limits, a busy machine would starve a job and then call it stuck.
_WORKERS = Workers(1, niceness=0, limit=300)


class SharedAnswers:
    """One test's view of the answers in a folder that lasts for one run of the tests."""

    def __init__(self, folder: Path):
        self._folder = folder / "answers"
        self._folder.mkdir(exist_ok=True)
        self._asked = set()

    def see_through(self, job, name):
        """A job that one test repeats is done again, since it may be comparing the answers."""
        file = self._folder / hashlib.sha256(pickle.dumps(job)).hexdigest()
        repeated = file in self._asked
        self._asked.add(file)
        if file.exists() and not repeated:
            return pickle.loads(file.read_bytes())
        answer = _WORKERS._see_through(job, name)
        draft = self._folder / uuid.uuid4().hex
        draft.write_bytes(pickle.dumps(answer))
        draft.replace(file)
        return answer
