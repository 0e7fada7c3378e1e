% The answers about plays: which are legal, and what they cost.
% Reads: task play(list), play(price). Derives: answer/1. An answer set is one play with one X and set of modes.

listed(Play) :- task(play((list; expand))), proposal(Play).
answer(play(Object)) :- listed(Play), plays_land(Play, _), play_source(Play, Object).
answer(cast(Object)) :- listed(Play), casts(Play, _), play_source(Play, Object).
answer(special(Object)) :- listed(special(Object, _, _)).
answer(by(Player)) :- listed(Play), option(Play, Player).
answer(face(Name)) :- listed(Play), face_name(Play, Name).
answer(activate(Object, Number)) :- listed(Play), ability_number(Play, Number), play_source(Play, Object).
answer(using(Name)) :- listed(Play), using(Play, Name), not implied(Play, Name).
answer(x(X)) :- listed(Play), has_x(Play), announced_x(X).
answer(times(Times)) :- listed(Play), repeats_cost(Play, Name, Times), Name != escalate.
answer(mode(Mode)) :- listed(_), picks_instance(Mode, 1).
answer(mode(Mode, Time)) :- listed(_), picks_instance(Mode, Time), Time > 1.

% In a list, any legal target goes with any other, unless they must differ or they change the cost.
entwined(Ability) :- task(play(list)), play_text(_, Ability), distinct(Ability, _, _).
entwined(Ability) :- aimed_change(Play, _, _, _), play_text(Play, Ability).
answer(target(Slot, Target)) :-
    task(play(list)), slot(Context, Ability, Slot), not entwined(Ability), aim(Slot, _),
    can_target(Context, Ability, Slot, Target).
% Otherwise each answer set vouches for one target, so that their combinations aren't all listed.
entwined_aim(Slot, Target) :- task(play(list)), slot(_, Ability, Slot), entwined(Ability), aim(Slot, Target).
{ vouched(Slot, Target) : entwined_aim(Slot, Target) } = 1 :- entwined_aim(_, _).
answer(target(Slot, Target)) :- vouched(Slot, Target).
answer(target(Slot, Target)) :- task(play(expand)), aim(Slot, Target).

answer(Bill) :- task(play(price)), bill(Play, _, Premise, Bill), not belied(Play, Premise) : request(targets(_)).

answer(Player) :- task(who_can_pass), request(by(Player)), can_get_priority(Player).
answer(Player) :- task(who_can_pass), not request(by(_)), priority(Player), can_get_priority(Player).
