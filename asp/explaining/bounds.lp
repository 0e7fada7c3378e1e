% With nothing illegal forbidden, a play has far more completions. These keep to the ones that are worth telling.
% Reads: requests most_left_out(N), most_announced(N) and unpaid. Derives: nothing.

% What the play names is left out only if it can't be taken, so the driver allows one more at a time.
:- request(most_left_out(Most)),
   #count { Place : illegal(_, bad_target(Place)); Place : illegal(_, no_such_attacker(Place));
            Place : illegal(_, no_such_block(Place)); Place, defender : illegal(_, no_such_defender(Place));
            Place, defender : request(defender(Place, _)), illegal(_, no_such_attacker(Place));
            Mode, mode : request(mode(_, Mode)), not picks_mode(Mode) } > Most.

% More X or more targets only cost more, unless X decides what can be targeted.
:- request(most_announced(Most)), proposed(Play, X, _, _), X > Most, not request(x(_)), not reads_x(Play).
:- request(most_announced(Most)), proposed(Play, _, Count, _), counts_targets(Play), Count > Most.

% A question about the cost needs no payment.
:- request(unpaid), uses(_).
