import { createElement, type ComponentType, type ReactNode } from 'react';
import { useUi, type Panel } from '../../state/ui';
import { BasesPanel } from './BasesPanel';
import { BenchPanel } from './BenchPanel';
import { BookPanel, SharedPanel } from './BookPanel';
import { BuyerPanel } from './BuyerPanel';
import { CommissionsPanel } from './CommissionsPanel';
import { CrewPanel } from './CrewPanel';
import { EndingPanel } from './EndingPanel';
import { FountainPanel } from './FountainPanel';
import { JournalPanel } from './JournalPanel';
import { LedgerPanel } from './LedgerPanel';
import { MapPanel } from './MapPanel';
import { PausePanel } from './PausePanel';
import { PollPanel } from './PollPanel';
import { SettingsPanel } from './SettingsPanel';
import { ShopPanel } from './ShopPanel';
import { StationPanel } from './StationPanel';
import { StockpilePanel } from './StockpilePanel';
import { TenantsPanel } from './TenantsPanel';
import { WorkshopPanel } from './WorkshopPanel';

const PANELS: { [Kind in Panel['kind']]: ComponentType<Panel & { kind: Kind }> } = {
  shop: ShopPanel,
  buyer: BuyerPanel,
  bench: BenchPanel,
  bases: BasesPanel,
  journal: JournalPanel,
  crew: CrewPanel,
  map: MapPanel,
  workshop: WorkshopPanel,
  stockpile: StockpilePanel,
  commissions: CommissionsPanel,
  fountain: FountainPanel,
  pause: PausePanel,
  settings: SettingsPanel,
  ending: EndingPanel,
  station: StationPanel,
  ledger: LedgerPanel,
  tenants: TenantsPanel,
  poll: PollPanel,
  book: BookPanel,
  shared: SharedPanel,
};

export function OpenPanel(): ReactNode {
  const panel = useUi((ui) => ui.panel);
  return panel && createElement(PANELS[panel.kind] as ComponentType<Panel>, { ...panel, key: JSON.stringify(panel) });
}
