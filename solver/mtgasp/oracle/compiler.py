"""A card's text becomes a Card, with a form for each set of characteristics that it can have."""

from mtgasp.card import Ability, Card, CardText, Form
from mtgasp.errors import UnsupportedError
from mtgasp.oracle import grammar
from mtgasp.oracle.abilities import Builder
from mtgasp.oracle.check import check_ability
from mtgasp.oracle.fusing import fused
from mtgasp.oracle.layouts.faces import assemble
from mtgasp.oracle.layouts.forms import face_down_form
from mtgasp.oracle.scope import Holder
from mtgasp.oracle.store import Store
from mtgasp.oracle.text import tokenize
from mtgasp.oracle.tree import RefusalError
from mtgasp.terms import unquote


def compile_card(text: CardText) -> Card:
    assembly = assemble(text)
    home, *others = forms = assembly.forms
    named = next((form for form in forms if form.name == text.name and not form.way), home)
    return _card(named, tuple(forms) if others else (), assembly.abilities, assembly.store)


def compile_token(description: str) -> Card:
    store = Store()
    try:
        name = Builder(Holder(), store).token(grammar.parse("token_description", tokenize(description.strip())))
        abilities = [(fact[2], description) for fact in store.entries[name] if fact[0] == "printed_ability"]
        for ability, _ in abilities:
            check_ability(ability, store, Holder())
    except (RefusalError, RecursionError) as reason:
        raise UnsupportedError(f'can\'t read the token "{description}": {reason}') from None
    return _card(Form(name, unquote(store.entries[name][0][1])), (), abilities, store)


def compile_face_down(warded: bool) -> Card:
    store = Store()
    form = face_down_form(warded, store)
    abilities = [(fact[2], "Ward {2}") for fact in store.entries[form] if fact[0] == "printed_ability"]
    return _card(Form(form, ""), (), abilities, store)


def _card(shown: Form, forms: tuple[Form, ...], abilities: list[tuple[str, str]], store: Store) -> Card:
    printed = [
        Ability(ability, line, tuple(part for part in store.reachable(ability)[1:] if part[0] != "k"))
        for ability, line in abilities
    ]
    facts = store.facts(forms[0].id if forms else shown.id)
    return Card(shown.id, shown.name, tuple(map(fused, facts)), tuple(printed), forms)
