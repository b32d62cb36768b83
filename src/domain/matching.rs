//! Puts people into seats.

/// Gives each seat at most one person and each person at most one seat, filling as many seats as can be.
///
/// Someone who fits two seats moves over when that makes room for another, so the order in which people
/// vote never leaves a request stuck. This is bipartite matching by augmenting paths.
pub fn assign(
    people: usize,
    seats: usize,
    fits: impl Fn(usize, usize) -> bool,
    prefers: impl Fn(usize, usize) -> bool,
) -> Vec<Option<usize>> {
    let choices: Vec<Vec<usize>> = (0..people)
        .map(|person| {
            let mut choices: Vec<usize> = (0..seats).filter(|seat| fits(person, *seat)).collect();
            choices.sort_by_key(|seat| !prefers(person, *seat));
            choices
        })
        .collect();
    let mut taken = vec![None; seats];
    for person in 0..people {
        place(person, &choices, &mut taken, &mut vec![false; seats]);
    }
    taken
}

fn place(person: usize, choices: &[Vec<usize>], taken: &mut [Option<usize>], tried: &mut [bool]) -> bool {
    let free = choices[person].iter().copied().find(|seat| taken[*seat].is_none());
    let seat = free.or_else(|| {
        choices[person].iter().copied().find(|&seat| {
            !std::mem::replace(&mut tried[seat], true)
                && taken[seat].is_some_and(|sitter| place(sitter, choices, taken, tried))
        })
    });
    let Some(seat) = seat else { return false };
    taken[seat] = Some(person);
    true
}
