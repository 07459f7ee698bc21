"""Six invented applications, and what each shows under the `demo` policy. `used-car/` is the pilot's."""

from pathlib import Path

FOLDER = Path(__file__).parent
STORIES = {
    "maria": "Drafted as a denial for her ZIP code. The blind reviewer vetoes it.",
    "jordan": "A sound application, approved and upheld.",
    "sam": "Denied for too much debt, with plans that have each been re-checked.",
    "riley": "Drafted as an approval past a hard limit. The blind reviewer vetoes it.",
    "casey": "One paper short of a decision.",
    "avery": "An exception waives a rule, so a person must decide.",
}
