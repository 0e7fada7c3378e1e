% Dependency within a layer (613.8): suppose each effect applied, and see which others it changes.
% Reads: tasks weigh, suppose, observe and order, in that sequence. Derives: takes_effect/2 for what goes next.

layer_round(Layer, Round) :- task((weigh(Layer, Round); observe(Layer, Round, _); order(Layer, Round))).

weighing(Layer, Round) :- task(weigh(Layer, Round)).
add(probe(expected(Effect, Object, Change))) :- weighing(Layer, _), outlook(Effect, Layer, Object, Change).
trial(Effect, Place) :-
    weighing(Layer, _), noticeable(Effect, Layer), Place = #count { Other : noticeable(Other, Layer), Other < Effect }.
then(2 * Place, suppose(Layer, Round, Effect); 2 * Place + 1, observe(Layer, Round, Effect)) :-
    trial(Effect, Place), weighing(Layer, Round).
then(Last, order(Layer, Round)) :- weighing(Layer, Round), largest_number(Last).

add(change(Object, Change, at(Layer, Round, 0), Effect)) :-
    task(suppose(Layer, Round, Effect)), probe(expected(Effect, Object, Change)).

observing(Layer, Supposed) :- task(observe(Layer, _, Supposed)).
remove(change(Object, Change, at(Layer, Round, 0), Supposed)) :-
    task(observe(Layer, Round, Supposed)), change(Object, Change, at(Layer, Round, 0), Supposed).

% 613.8a. An effect that only comes to exist through another has nothing to wait for yet.
differs(Effect) :-
    observing(Layer, _), outlook(Effect, Layer, Object, Change), not probe(expected(Effect, Object, Change)).
differs(Effect) :-
    observing(Layer, _), probe(expected(Effect, Object, Change)), not outlook(Effect, Layer, Object, Change).
add(probe(depends(Effect, Supposed))) :- observing(_, Supposed), differs(Effect), Effect != Supposed.

% 613.8b: wait for what one depends on, unless that is a loop; then go by timestamp.
waits_for(Effect, Other) :- probe(depends(Effect, Other)).
waits_for(Effect, Further) :- waits_for(Effect, Other), probe(depends(Other, Further)).
ready(Effect, at(Time, Effect)) :-
    task(order(Layer, _)), due(Effect, Layer), effect_time(Effect, Time),
    waits_for(Other, Effect) : waits_for(Effect, Other).

% 613.8c: look again after each effect that others could notice.
takes_effect(Effect, Layer) :-
    task(order(Layer, _)), ready(Effect, Place), not noticeable(Effect, Layer),
    Later > Place : ready(Other, Later), noticeable(Other, Layer).
takes_effect(Effect, Layer) :- task(order(Layer, _)), ready(Effect, Place), Later >= Place : ready(_, Later).
then(1, wipe(probe); 2, layers(Layer, Round + 1)) :- task(order(Layer, Round)).
