% Instructions that deal damage, or change life, counters and the status of permanents.
% Reads: instruction/2. Derives: acts/3.

% What several parts of one instruction do alike adds up to one event.
acts(Home, Action, Total) :-
    home(Home), orders(Action, _, _), Total = #sum { Amount, Tag : orders(Action, Amount, Tag) }.

wants(Context, (Sources; Recipients; Amount)) :- instruction(Context, damage(Sources, Recipients, Amount)).
damages(Source, Recipient, Value, by(Context, Sources, Recipients, Amount)) :-
    instruction(Context, damage(Sources, Recipients, Amount)), meets(Context, Sources, Source),
    meets(Context, Recipients, Recipient), quantity(Context, Amount, Value).

wants(Context, (Sources; target(Slot))) :- instruction(Context, divided_damage(Sources, Slot)).
damages(Source, Recipient, Share, Slot) :-
    instruction(Context, divided_damage(Sources, Slot)), meets(Context, Sources, Source), home(Home),
    meets(Context, target(Slot), Recipient), share(Home, Slot, Recipient, Share).

% 701.14
wants(Context, (One; Other)) :- instruction(Context, fight(One, Other)).
fighters(First, Second) :-
    instruction(Context, fight(One, Other)), meets(Context, One, First), meets(Context, Other, Second),
    creature(First), creature(Second).
damages(First, Second, Power, first) :- fighters(First, Second), power(First, Power), Power > 0.
damages(Second, First, Power, second) :- fighters(First, Second), power(Second, Power), Power > 0.

% 120.1a
orders(damage(Source, Recipient, noncombat_damage), Amount, Tag) :-
    damages(Source, Recipient, Amount, Tag), can_be_damaged(Recipient).
can_be_damaged(Player) :- in_game(Player).
can_be_damaged(Object) :- permanent(Object), type(Object, (creature; planeswalker)).

wants(Context, (Players; Amount)) :- instruction(Context, (gain_life(Players, Amount); lose_life(Players, Amount))).
orders(gain_life(Player), Value, by(Context, Players)) :-
    instruction(Context, gain_life(Players, Amount)), meets(Context, Players, Player), in_game(Player),
    quantity(Context, Amount, Value).
may_gain_life :- instruction(_, gain_life(_, _)).
orders(lose_life(Player), Value, by(Context, Players)) :-
    instruction(Context, lose_life(Players, Amount)), meets(Context, Players, Player), in_game(Player),
    quantity(Context, Amount, Value).

wants(Context, Players) :- instruction(Context, (win(Players); lose(Players))).
wins(Player) :- instruction(Context, win(Players)), meets(Context, Players, Player), in_game(Player).
loses(Player) :- instruction(Context, lose(Players)), meets(Context, Players, Player), in_game(Player).

wants(Context, (Holders; Amount)) :-
    instruction(Context, (put_counters(Holders, _, Amount); remove_counters(Holders, _, Amount))).
orders(put_counters(Holder, Kind, Player), Value, by(Context, Holders)) :-
    instruction(Context, put_counters(Holders, Kind, Amount)), meets(Context, Holders, Holder), exists(Holder),
    quantity(Context, Amount, Value), you(Context, Player), not put_for_another(Holders).
orders(remove_counters(Holder, Kind), Value, by(Context, Holders)) :-
    instruction(Context, remove_counters(Holders, Kind, Amount)), meets(Context, Holders, Holder), exists(Holder),
    quantity(Context, Amount, Value).

% Some effects care who puts counters, and an instruction may have another player do it.
wants(Context, (Putter; Holders)) :- wants(Context, put_by(Putter, Holders)).
meets(Context, put_by(Putter, Holders), Holder) :-
    wants(Context, put_by(Putter, Holders)), meets(Context, Holders, Holder).
put_for_another(put_by(Putter, Holders)) :- wants(_, put_by(Putter, Holders)).
putter(Context, put_by(Putter, Holders), Holder, Player) :-
    meets(Context, put_by(Putter, Holders), Holder), refers(Context, Putter, Player).
putter(Context, put_by(own, Holders), Holder, Player) :-
    meets(Context, put_by(own, Holders), Holder), controller(Holder, Player).
orders(put_counters(Holder, Kind, Player), Value, by(Context, Holders)) :-
    instruction(Context, put_counters(Holders, Kind, Amount)), putter(Context, Holders, Holder, Player), exists(Holder),
    quantity(Context, Amount, Value).

% 701.26
wants(Context, Selector) :- instruction(Context, (tap(Selector); untap(Selector))).
taps(Object) :- instruction(Context, tap(Selector)), meets(Context, Selector, Object), permanent(Object).
untaps(Object) :- instruction(Context, untap(Selector)), meets(Context, Selector, Object), permanent(Object).
add(tapped(Object)) :- taps(Object).
occurs(becomes_tapped, Object, Player, 1) :- taps(Object), not tapped(Object), controller(Object, Player).
remove(tapped(Object)) :- untaps(Object), not stunned(Object).
occurs(becomes_untapped, Object, Player, 1) :-
    untaps(Object), tapped(Object), not stunned(Object), controller(Object, Player).
board_changes :- taps(_).
board_changes :- untaps(_).

% 701.3. What can be attached is worked out for all that could be meant.
wants(Context, (Attachments; Hosts)) :- instruction(Context, attach(Attachments, Hosts)).
placing(Object) :- instruction(_, attach(_, _)), permanent(Object), subtype(Object, (aura; equipment; fortification)).
named_host(Object, Host) :-
    instruction(Context, attach(Attachments, Hosts)), meets(Context, Attachments, Object), meets(Context, Hosts, Host).

% 301.5c, 303.4d: of several, its controller picks one.
torn(Object) :- named_host(Object, One), named_host(Object, Other), One < Other.
attaches(Object, Host) :- named_host(Object, Host), not torn(Object).
{ attaches(Object, Host) : named_host(Object, Host) } = 1 :- torn(Object).
chosen(Player, attach, Host) :- torn(Object), attaches(Object, Host), controller(Object, Player).
role(Host, attached_to) :- torn(Object), attaches(Object, Host).

wants(Context, (Players; Amount)) :- instruction(Context, create(Players, Amount, _, _, _)).
orders(create(Player, Card, Manner, Variable), Value, by(Context, Players, Original)) :-
    instruction(Context, create(Players, Amount, Model, State, Variable)), token_card(Context, Model, Original, Card),
    meets(Context, Players, Player), in_game(Player), quantity(Context, Amount, Value), manner(Context, State, Manner).

% 614.1c: within "as this enters".
wants(Context, self) :- instruction(Context, (enter_tapped; enter_with(_, _))).
wants(Context, Amount) :- instruction(Context, enter_with(_, Amount)).
add(arrival(Object, tapped)) :- instruction(Context, enter_tapped), this(Context, Object).
enters_with(Object, Kind, Count) :-
    instruction(Context, enter_with(Kind, Amount)), this(Context, Object), quantity(Context, Amount, Count).
