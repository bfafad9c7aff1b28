#pragma once

namespace sobremesa {

/// Joins lambdas into one visitor or event sink.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

/// The sink of a simulation, which compiles to nothing.
struct NoEvents {
    void operator()(const auto & /*event*/) const {}
};

} // namespace sobremesa
