% A creature that is tapped to pay for crew or saddle crews or saddles that permanent (702.122b, 702.171c).
% Reads: crews/2, stacks/2. Derives: the events.

manned(crew, Object) :- stacks(Object, Ability), named_keyword(Ability, "crew").
manned(saddle, Object) :- stacks(Object, Ability), named_keyword(Ability, "saddle").
occurs(does(Name), Creature, Object, 1) :- manned(Name, Object), crews(_, Creature).
