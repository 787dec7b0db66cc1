"""One step for each kind of effect. The step's amount and terms are in `position.task`."""
