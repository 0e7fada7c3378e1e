% tracing: a script is being run again, to learn what happened in it.
% Derives: nothing.

#defined tracing/0.
