% "It produces colorless mana instead of white mana" (106.12b).
% Reads: altering/5. Derives: underway/3.

underway(Source, mana(W + (W3 - W2) * N, U + (U3 - U2) * N, B + (B3 - B2) * N, R + (R3 - R2) * N, G + (G3 - G2) * N,
                      C + (C3 - C2) * N), Used) :-
    altering(Source, _, swap_mana(Old, New), mana(W, U, B, R, G, C), Used), one_mana(Old, mana(W2, U2, B2, R2, G2, C2)),
    one_mana(New, mana(W3, U3, B3, R3, G3, C3)), N = W * W2 + U * U2 + B * B2 + R * R2 + G * G2 + C * C2.
