// What the server says of its machine and of the way in, asked once.

import { useEffect, useState } from "preact/hooks";
import { getJson } from "../../common/connection/requests";
import type { Network } from "../../common/generated/types";

export function useNetwork() {
  const [network, setNetwork] = useState<Network | "failed" | null>(null);
  useEffect(() => {
    getJson<Network>("network").then(setNetwork, () => setNetwork("failed"));
  }, []);
  return network;
}
