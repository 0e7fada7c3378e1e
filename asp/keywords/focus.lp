% Which entities the stages of keywords need to see (interface/focus.lp).

wide :- task((enter_attack(_, _); enter_block(_, _); form_bands)).
narrow :- task(watch).
gathers :- task(ballot(_, _, _)).

sought(Ability) :- narrow, watching, state_trigger(Ability, _).
sought(Ability) :- narrow, watching, keyword(Ability, (ascend; start_your_engines)).
focus(Entity) :- task(settle), stack_ability(Entity, Ability), state_trigger(Ability, _).
focus(Object) :- narrow, watching, bound(Object, var(partner), _).
focus(Object) :- task(settle), designated(Object, ring_bearer).

sought(Ability) :- task(replace(_)), rule(Ability, _, (unpreventable; unpreventable_in_combat)).
sought(Ability) :- task(combat_damage), rule(Ability, _, (strikes_with_toughness; assigns_none; may_bypass_blockers)).
sought(Ability) :- instruction(_, exchange_life(_, _)), rule(Ability, _, cant_gain_life).

focus(Object) :-
    narrow, wants(_, (attacking(_); attacking_side(_); blocked_by(_); under_attack)), attacking(Object, _, _).
focus(Object) :- narrow, wants(_, (blocking(_); blocked_by(_))), blocking(Object, _).
focus(Object) :- instruction(_, remove_from_combat(_)), attacking(Object, _, _).
focus(Object) :- instruction(_, designate_only(_, Name)), designated(Object, Name).
focus(Ability) :- narrow, wants(_, damage_source), stack_ability(Ability, _).
focus(Effect) :- narrow, wants(_, damage_source), lasting(Effect, _, _).
scans :- narrow, wants(_, lowest(_, _)).
scans :- narrow, wants(_, damage_source).
focus(Object) :- narrow, wants(_, attached_to_some(_)), attached(Object, _).
