% What a stage tells the driver (docs/architecture.md). Each answer set is one successor. No rule reads these.
% Reads: illegal/2, role/2, alike/2.

% A term new(Key) in any of these becomes a fresh entity.
#show add/1.      % a fact
#show remove/1.   % a fact; adding wins over removing
#show adjust/3.   % (Key, Amount, Tag): change the number that ends the fact Key, which is absent at 0
#show then/2.     % (Order, Task): run these, lowest first, before what was already waiting
#show chosen/3.   % (Who, Decision, Option)
#show answer/1.   % part of the reply to a question
#show prefer/1.   % keep only the answer sets with the highest number
#show purpose/1.  % of answer sets with the same purposes,
#show effort/1.   % drop those whose efforts include all of another's, and more
#show refuse/1.   % the rules here can't model this: why
#show too_large/0.
#show apart/0.    % grounding would settle less for every state of a batch, so don't share a call with others

apart :- wants(_, could_produce(_)).

% The one constraint on legality. An explanation lifts it, so that it can't disagree with the answer.
:- illegal(_, _), not explaining.
answer(illegal(Rule, Reason)) :- illegal(Rule, Reason), explaining.

% Interchangeable objects take their roles in order, so that ten Forests never give 10! answers.
:- alike(First, Second), role(Second, Role), not role(First, Role),
   #count { Earlier : role(First, Earlier), not role(Second, Earlier), Earlier < Role } = 0.

% Sums of a few thousand such numbers still fit in clingo's 32 bits.
largest_number(1000000).
