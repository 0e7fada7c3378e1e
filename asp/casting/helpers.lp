% Paying with objects: convoke (702.51), delve (702.66), improvise (702.126), crew (702.122),
% waterbend (701.67) and collecting evidence (701.59).
% Reads: casts/2, proposal/1, charges/2. Derives: gives/4, the claims that they take off, and means/2.

aid(convoke, tap, and(permanent(creature), controlled_by(you))) :- mentions((keyword(convoke); aided_by(convoke))).
aid(improvise, tap, and(permanent(artifact), controlled_by(you))) :-
    mentions((keyword(improvise); aided_by(improvise))).
aid(delve, exile, and(zone(graveyard), owned_by(you))) :- mentions((keyword(delve); aided_by(delve))).
aided(Play, Keyword, Verb, Selector) :- casts(Play, Spell), has_keyword(Spell, Keyword), aid(Keyword, Verb, Selector).
heeds(Context, Key, Ability) :- casts(_, _), present(Context, Key, Ability), rule(Ability, _, aided_by(_)).
may_be_aided(Play, Keyword) :- casts(Play, _), present(_, _, Ability), rule(Ability, _, aided_by(Keyword)).
aided(Play, Keyword, Verb, Selector) :- may_be_aided(Play, Keyword), aid(Keyword, Verb, Selector).
lacks_aid(Play, Keyword) :-
    may_be_aided(Play, Keyword), casts(Play, Spell), not has_keyword(Spell, Keyword),
    not under(Spell, aided_by(Keyword), _).
aided(Play, waterbend, tap, and(or(permanent(artifact), permanent(creature)), controlled_by(you))) :-
    play_cost(Play, _, Cost), cost(Cost, waterbend(_)).
refuse("waterbending as a spell or ability resolves, or for a mana ability") :-
    may_charge(Context, Cost), cost(Cost, waterbend(_)), not option(Context, _).
wants(Play, Selector) :- aided(Play, _, _, Selector).

helper(Play, Keyword, Verb, Object) :-
    aided(Play, Keyword, Verb, Selector), meets(Play, Selector, Object), not tapped(Object),
    not lacks_aid(Play, Keyword).
can_help(Play, Verb, Object, any) :- helper(Play, _, Verb, Object).
can_help(Play, tap, Object, Color) :- helper(Play, convoke, tap, Object), color(Object, Color).

% The most mana that a play could be paid with, or spared.
means(Play, Most) :- option(Play, Player), capacity(Player, Most), not aided(Play, _, _, _).
means(Play, Most + Count) :-
    aided(Play, _, _, _), option(Play, Player), capacity(Player, Most),
    Count = #count { Object : helper(Play, _, _, Object); Card : delvable(Play, Card) }.

% 702.51b: they pay parts of the total cost, and no more than there is to pay.
{ helps(Play, Verb, Object, Type) : can_help(Play, Verb, Object, Type) } 1 :-
    proposal(Play), helper(Play, _, _, Object).
claim(Type, -1, Object) :- helps(_, _, Object, Type).
:- helps(_, _, _, Type), #sum { Count, Tag : claim(Type, Count, Tag) } < 0.
:- helps(Play, Verb, Object, _), offers(Play, give(Verb, _, _, _), Object).
lends(Play, Verb, Object) :- helps(Play, Verb, Object, _).

% 701.67b: no more than the waterbend cost itself.
bendable(Play, Count) :- proposal(Play), play_cost(Play, _, Cost), cost(Cost, waterbend(Count)), Count != x.
bendable(Play, X) :- proposed(Play, X, _, _), play_cost(Play, _, Cost), cost(Cost, waterbend(x)).
:- bendable(Play, Most),
   #count { Object : helps(Play, tap, Object, _), not helper(Play, convoke, _, Object),
                     not helper(Play, improvise, _, Object) } > Most.

wants(Context, Selector) :- may_charge(Context, Cost), cost(Cost, tap_for_power(_, Selector)).
{ crews(Use, Object) : meets(Context, Selector, Object), not tapped(Object) } :-
    charges(Use, Cost), cost(Cost, tap_for_power(_, Selector)), charged_in(Use, Context, Cost).
fault(Use, "702.122a", too_little_power) :-
    charges(Use, Cost), cost(Cost, tap_for_power(Needed, _)),
    #sum { Power, Object : crews(Use, Object), power(Object, Power);
           More, Object, Effect : crews(Use, Object), crewing(Use), under(Object, crews_as(More), Effect) } < Needed.
crewing(Play) :- activates(Play, Ability), named_keyword(Ability, "crew").
heeds(Context, Key, Ability) :- crewing(_), present(Context, Key, Ability), rule(Ability, _, crews_as(_)).
lends(Use, tap, Object) :- crews(Use, Object).

wants(Context, Selector) :- may_charge(Context, Cost), cost(Cost, exile_for_value(_, Selector)).
{ evidence(Use, Object) : meets(Context, Selector, Object), not own_part(Use, Object) } :-
    charges(Use, Cost), cost(Cost, exile_for_value(_, Selector)), charged_in(Use, Context, Cost).
fault(Use, "701.59b", too_little_evidence) :-
    charges(Use, Cost), cost(Cost, exile_for_value(Needed, _)),
    #sum { Value, Object : evidence(Use, Object), mana_value(Object, Value) } < Needed.
lends(Use, exile, Object) :- evidence(Use, Object).
:- evidence(Use, Object), helps(Use, _, Object, _).

gives(Use, Verb, none, Object) :- lends(Use, Verb, Object).
role(Object, lent) :- lends(_, _, Object).
chosen(Player, Verb, Object) :- paying, lends(_, Verb, Object), payer(Player).
