% Day and night (731), daybound and nightbound (702.145), and the count of last turn's spells that they read.
% Reads: the instruction set_daytime; tasks dawn and follow_daytime. Derives: the changes, and transforms/1.

counts_spells :- daytime(_).
counts_spells :- mentions((spells_last_turn; set_daytime; keyword(daybound); keyword(nightbound))).
recalled(cast) :- counts_spells.
noted(cast, Spell, Player, 1) :- occurs(cast, Spell, Player, _), counts_spells.
remove(number(Player, spells_last_turn, Count)) :- new_turn(_), number(Player, spells_last_turn, Count).
add(number(Player, spells_last_turn, Count)) :-
    new_turn(_), counts_spells, happened(cast, _, Player, _),
    Count = #count { Spell : happened(cast, Spell, Player, _) }.

wants(Context, Players) :- wants(Context, spells_last_turn(Players)).
value(Context, spells_last_turn(Players), Most) :-
    wants(Context, spells_last_turn(Players)),
    Most = #max { Count : meets(Context, Players, Player), number(Player, spells_last_turn, Count); 0 }.
asked(Context, daytime(Time)) :- wants(Context, daytime(Time)).
so(Context, daytime(Time)) :- wants(Context, daytime(Time)), daytime(Time).

% 731.2. In a position that starts at a turn's beginning, the turn before was the previous seat's.
add(designated(Player, went_last)) :- new_turn(_), daytime(_), active_player(Player).
remove(designated(Player, went_last)) :- task(untap_all), designated(Player, went_last).
went_last(Player) :- task(dawn), designated(Player, went_last).
went_last(Player) :-
    task(dawn), not designated(_, went_last), active_player(Active), next_player(Player, Active), in_game(Player),
    not turn_number(1).
then(99, dawn) :- untap_step, daytime(_).
becomes(night) :- daytime(day), went_last(Player), not number(Player, spells_last_turn, _).
becomes(day) :- daytime(night), went_last(Player), number(Player, spells_last_turn, Count), Count >= 2.

becomes(Time) :- instruction(_, set_daytime(Time)), not daytime(Time).
remove(daytime(Old)) :- becomes(_), daytime(Old).
add(daytime(Time)) :- becomes(Time).
board_changes :- becomes(_).
occurs(day_changes(Time), Player, none, 1) :- becomes(Time), daytime(_), active_player(Player).
noted(day_changes(Time), Player, none, 1) :- occurs(day_changes(Time), Player, _, _), mentions(day_changes(Time)).

% 702.145c-g
focus(Object) :-
    task(settle), object(Object, Card, battlefield, _), printed_ability(Card, _, Ability),
    keyword(Ability, (daybound; nightbound)).
then(83, follow_daytime) :- becomes(_), mentions((keyword(daybound); keyword(nightbound))).
minds_daytime :- task(follow_daytime).
minds_daytime :- checking.
bound_to(Object, day) :- minds_daytime, has_keyword(Object, daybound), permanent(Object).
bound_to(Object, night) :- minds_daytime, has_keyword(Object, nightbound), permanent(Object).
out_of_time(Object) :- bound_to(Object, day), daytime(night), other_face(Object, _), not back_up(Object).
out_of_time(Object) :- bound_to(Object, night), daytime(day), back_up(Object).
transforms(Object) :- out_of_time(Object).
becomes(day) :- bound_to(_, day), not daytime(_).
becomes(night) :- bound_to(_, night), not bound_to(_, day), not daytime(_).
unsettled :- checking, out_of_time(_).
unsettled :- checking, becomes(_).

% 702.145b
enters_as(Object, Back) :-
    about_to_enter(Object), has_keyword(Object, daybound), daytime(night), other_face(Object, Back),
    not arrives(Object, face_down(_, _)).

% 712.13a: a double-faced card that is entering as a copy of such a card turns over beneath the copy, if it can.
applicable(Event, daybound, turn_over, none) :-
    event(Event, _, move(Object, battlefield(_), _), _), designated(Object, copying), daytime(night),
    has_keyword(Object, daybound), not spent(Event, daybound).
turning_under(Event, Object, Back) :-
    applies(Event, daybound, _, _), concerns(Event, Object), own_card(Object, Card), back_face(Card, Back).
turned_away(Event, Object) :- turning_under(Event, Object, Back), printed_type(Back, (instant; sorcery)).
add(designated(Object, back_face_up)) :- turning_under(Event, Object, _), not turned_away(Event, Object).
add(designated(new(Object), back_face_up)) :- enters(Object, _), designated(Object, back_face_up).
