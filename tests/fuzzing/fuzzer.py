"""The fuzzing loop: mutate a corpus state, generate a request, optionally mutate it, and check the response."""

import random
import traceback
from collections import Counter

import orjson

import referee
from referee.i18n import LANGUAGES
from tests.fuzzing.json_mutations import mutate_json
from tests.fuzzing.oracle import check_proposed_moves, check_request_state, check_response
from tests.fuzzing.request_generators import BODY_GENERATORS, QUERY_GENERATORS
from tests.support.brink_state_mutations import BRINK_STATE_MUTATORS
from tests.support.client import ValidatingClient
from tests.support.state_corpus import list_recorded_states
from tests.support.state_mutations import STATE_MUTATORS, has_expansion

# Returned states join the corpus, so that a run diverges from the recorded games.
MAX_CORPUS_SIZE = 2000


class Fuzzer:
    """A deterministic sequence of fuzzed requests for one seed, with its counts and failures."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.client = ValidatingClient()
        self.recorded_corpus = list_recorded_states()
        self.corpus = list(self.recorded_corpus)
        # Requests by route, language and status.
        self.request_counts = Counter()
        self.checked_state_count = 0
        # The first report for each combination of route, exception type and source line.
        self.failures = {}

    def run_iteration(self):
        """Send one fuzzed request, and record any failed check in `failures`."""
        rng = self.rng
        route, language = rng.choice([*BODY_GENERATORS, *QUERY_GENERATORS, *["/v1/moves"] * 5]), rng.choice(LANGUAGES)
        state = request = referee.dump(rng.choice(rng.choice([self.recorded_corpus, self.corpus, self.corpus])))
        try:
            for mutate_state in rng.choices(
                STATE_MUTATORS + BRINK_STATE_MUTATORS * has_expansion(state), k=rng.randint(1, 4)
            ):
                mutate_state(state, rng)
            # The JSON round trip makes a copy without shared lists.
            request = orjson.loads(orjson.dumps((BODY_GENERATORS | QUERY_GENERATORS)[route](state, rng)))
            for _ in range(rng.choice([0, 0, 0, 1, 1, 1, 2, 5])):
                mutate_json(request, rng)
            self._send_and_check(route, language, request)
        except Exception as error:
            failure_key = (route, type(error).__name__, traceback.extract_tb(error.__traceback__)[-1][:2])
            report = f"{route}?lang={language}\n{orjson.dumps(request).decode()}\n{traceback.format_exc()}"
            self.failures.setdefault(failure_key, report)

    def _send_and_check(self, route, language, request):
        if route in QUERY_GENERATORS:
            response = self.client.get(
                route, query_string={"lang": language} | {name: str(value) for name, value in request.items()}
            )
        else:
            response = self.client.post(f"{route}?lang={language}", request)
        self.request_counts[route, language, response.status_code] += 1
        states = check_response(route, response, self.rng)
        if response.status_code in (200, 409):
            check_request_state(request, self.rng)
        if response.status_code == 200 and "state" in request:
            check_proposed_moves(route, request, response)
        self.checked_state_count += len(states)
        self.corpus += states
        del self.corpus[:-MAX_CORPUS_SIZE]

    def count_statuses(self):
        """Return the number of responses for each HTTP status."""
        status_counts = Counter()
        for (_, _, status), response_count in self.request_counts.items():
            status_counts[status] += response_count
        return status_counts
