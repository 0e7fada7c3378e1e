% Effects that keep an object from having an ability (113.11).
% Reads: the change bar(Name), which always comes with lose(Name). Derives: taken_away/3, cant_have/2.

base_layer(Ability, bar(Name), 61) :- modifies(Ability, _, bar(Name)).
cant_have(Object, Name) :- altered(Object, bar(Name), _).

% As if it were lost after the last layer.
taken_away(Object, Ability, at(100, 0, 0)) :- cant_have(Object, Name), named_keyword(Ability, Name).
