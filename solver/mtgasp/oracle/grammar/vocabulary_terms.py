"""Rules whose value is one term of the vocabulary, so that a template is all that a new word needs."""

from mtgasp.oracle.grammar.notation import define

for _name in ("change", "rule", "player_rule", "ability_fact"):
    define(_name, {})

define("predicate", {"<change>": lambda change: [("change", change)], "<rule>": lambda rule: [("rule", rule)]})
define("player_predicate", {"<player_rule>": lambda rule: [("rule", rule)]})
define("static", {"<ability_fact>": lambda fact: ("facts", [fact if isinstance(fact, tuple) else (fact,)])})
