% Effects that change spells, and cards in every zone but the battlefield (611.3a).
% Reads: the property elsewhere. Derives: has/3, and known/3 for the cards of libraries.

spread_wide :- layering_now, mentions(elsewhere).
known(Object, Card, Owner) :- spread_wide, library_card(Object, Card, Owner, _, _).
focus(Object) :- spread_wide, library_card(Object, _, _, _, _).
focus(Object) :- spread_wide, object(Object, _, _, _).

has(Context, elsewhere, Object) :- wants(Context, elsewhere), library_card(Object, _, _, _, _).
has(Context, elsewhere, Object) :-
    wants(Context, elsewhere), zone(Object, Zone), Zone = (hand; graveyard; exile; stack; library; command),
    not as_if_entered(Object).

% A blank is no object until it is taken out of its library.
board_changes :- lifts(_, _, _, blank, _), mentions(elsewhere).
refuse("a search by colour among blank cards, where an effect changes their colours") :-
    blanks(Count), Count > 0, wants(_, (color(_); chosen_color; multicolored)), changes_elsewhere(Ability),
    says(Ability, (add_color; add_chosen_color)).

% The layers have been applied to the card as it lies, and for its owner.
minds_elsewhere :- searcher(_).
minds_elsewhere :- considering.
sought(Ability) :- narrow, minds_elsewhere, modifies(Ability, _, _), says(Ability, elsewhere).
changes_elsewhere(Ability) :-
    minds_elsewhere, present(_, _, Ability), modifies(Ability, _, _), says(Ability, elsewhere).
refuse("casting a face, or another's card, while an effect changes cards that aren't on the battlefield") :-
    changes_elsewhere(_), casts(_, Form), view(Form, _, _, _).
