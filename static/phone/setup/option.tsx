// One of a sheet's several choices, of which one is in force.

import { Icon } from "../parts/controls";

export const Option = ({
  label,
  about,
  chosen,
  onClick,
}: {
  label: string;
  about: string;
  chosen: boolean;
  onClick: () => unknown;
}) => (
  <button class="option" aria-pressed={chosen} onClick={onClick}>
    <span class="grows">
      <span class="shout">{label}</span> <small>{about}</small>
    </span>
    {chosen && <Icon name="tick" />}
  </button>
);
